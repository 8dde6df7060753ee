import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { keysOf } from '@/core/collections';
import { Glyph, Picture, RoundButton, Row } from '@/ui';
import { objectDrawings } from '../art/objectDrawings';
import { minerPortrait } from '../art/portraits';
import type { Tool } from './edits';

interface ToolboxProps {
  readonly tool: Tool;
  readonly onChoose: (tool: Tool) => void;
}

export function Toolbox({ tool, onChoose }: ToolboxProps): ReactNode {
  const { t } = useTranslation(['editor', 'mine']);
  const button = (id: Tool, label: string, icon: ReactNode): ReactNode => (
    <RoundButton
      key={id}
      label={label}
      icon={icon}
      pressed={tool === id}
      onClick={() => onChoose(id)}
    />
  );
  return (
    <Row wrap gap={1}>
      {button('eraser', t('eraser'), <Glyph name="close" />)}
      {button('start', t('start'), <Picture drawing={minerPortrait(0)} size={36} />)}
      {keysOf(objectDrawings).map((kind) =>
        button(
          kind,
          t(`mine:objects.${kind}`),
          <Picture drawing={objectDrawings[kind]} size={32} />,
        ),
      )}
    </Row>
  );
}
