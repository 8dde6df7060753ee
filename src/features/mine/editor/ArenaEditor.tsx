import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { copyText } from '@/platform/clipboard';
import { Button, Notice, Row, Slider, Stack, TextField, useToast } from '@/ui';
import { ARENA_ROWS } from '../content/balance';
import type { ArenaMap } from '../content/looks';
import type { Layout } from '../rules/map/layout';
import { parseMap, printMap } from '../rules/map/text';
import { validateLayout } from '../rules/map/validate';
import styles from './ArenaEditor.module.css';
import { EditorGrid } from './EditorGrid';
import { paint, resize, snapStart, type Tool } from './edits';
import { Toolbox } from './Toolbox';

const HIGHEST_LEVEL = 20;

function MapText({ layout }: { readonly layout: Layout }): ReactNode {
  const { t } = useTranslation('editor');
  const toast = useToast();
  const { text, direction } = printMap(layout);

  async function copy(): Promise<void> {
    toast(t((await copyText(text)) ? 'copied' : 'notCopied'));
  }

  return (
    <>
      <Button variant="primary" onClick={() => void copy()}>
        {t('copy')}
      </Button>
      <TextField label={t('mapText', { direction })} readOnly rows={8} value={text} />
    </>
  );
}

/** Paints an arena and checks it as it goes. The text that it gives belongs in `content/arenas`. */
export function ArenaEditor({ map }: { readonly map: ArenaMap }): ReactNode {
  const { t } = useTranslation('editor');
  const [layout, setLayout] = useState(() => parseMap(map));
  const [tool, setTool] = useState<Tool>('clay');
  const [level, setLevel] = useState(1);
  const errors = validateLayout(layout);

  return (
    <div className={styles.editor}>
      <EditorGrid
        layout={layout}
        tool={tool}
        faults={errors.flatMap(({ cells }) => cells)}
        onPaint={(cell) => setLayout((before) => paint(before, tool, cell, level))}
      />
      <Stack className={styles.controls}>
        <Toolbox tool={tool} onChoose={setTool} />
        <Slider
          label={t('level')}
          value={level}
          valueText={String(level)}
          min={1}
          max={HIGHEST_LEVEL}
          step={1}
          onChange={setLevel}
        />
        <Slider
          label={t('rows')}
          value={layout.height}
          valueText={String(layout.height)}
          min={ARENA_ROWS.least}
          max={ARENA_ROWS.most}
          step={1}
          onChange={(height) => setLayout(resize(layout, height))}
        />
        <Row wrap>
          {(['above', 'below'] as const).map((side) => (
            <Button
              key={side}
              variant="secondary"
              size="small"
              onClick={() => setLayout(snapStart(layout, side))}
            >
              {t(side)}
            </Button>
          ))}
        </Row>
        {errors.length === 0 && (
          <Notice tone="cream">{t('sound', { direction: layout.direction })}</Notice>
        )}
        {errors.map(({ code }) => (
          <Notice key={code} tone="red">
            {t(`errors.${code}`, ARENA_ROWS)}
          </Notice>
        ))}
        <MapText layout={layout} />
      </Stack>
    </div>
  );
}
