import { downloadText } from '@/platform/download';

export function downloadSave(text: string, savedAt: number): void {
  const [date] = new Date(savedAt).toISOString().split('T');
  downloadText(`thrice-nine-${date}.json`, text);
}
