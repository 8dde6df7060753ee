import { createModel, type Model } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import { type MailAction, type MailEvent, type MailRefusal, reduceMail } from './rules/reducer';
import { mailSection, type MailState } from './rules/state';

export type Mail = Model<MailState, MailAction, MailEvent, MailRefusal>;

export const createMail = (runtime: Runtime): Mail => createModel(runtime, mailSection, reduceMail);
