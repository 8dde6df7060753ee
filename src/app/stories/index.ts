export { dialog, fact, type Player, playerOf } from './player';
export { given, type StoryContext, visitOf } from './storyVisit';
