export { dialog, fact, type Player, playerOf } from './player';
export { fullMotion, given, type StoryContext, visitOf } from './storyVisit';
