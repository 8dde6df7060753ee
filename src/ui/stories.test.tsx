import { testStories } from '@/app/stories/testStories';

testStories(import.meta.glob(['./**/*.stories.tsx', '!./items/**'], { eager: true }));
