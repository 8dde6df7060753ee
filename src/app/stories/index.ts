export { given, visitOf } from './storyVisit';
