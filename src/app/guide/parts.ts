// One script, fetched at the start: a queued popup that had to be fetched when its turn came
// could open in the middle of whatever the player had begun in the meantime.
export { Ending } from '@/features/tale/ui/Ending';
export { RunningHead } from './RunningHead';
export { WelcomeBack } from './WelcomeBack';
