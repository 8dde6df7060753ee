import { testStories } from '@/app/stories/testStories';

testStories(import.meta.glob('./**/*.stories.tsx', { eager: true }));
