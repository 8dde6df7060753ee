import { type ReactNode, useId } from 'react';
import { Stack, Title } from '@/ui';

interface SettingsSectionProps {
  readonly title: string;
  readonly children: ReactNode;
}

export function SettingsSection({ title, children }: SettingsSectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <Stack gap={2}>
        <Title id={id} level={3} size="small">
          {title}
        </Title>
        {children}
      </Stack>
    </section>
  );
}
