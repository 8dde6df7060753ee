import { createRequiredContext } from '@/ui/services';
import type { Mail } from '../store';

export const [MailContext, useMail] = createRequiredContext<Mail>('MailContext');
