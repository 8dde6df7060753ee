export * from './arrange';
export * from './drawing';
export * from './ornament';
export * from './outline';
export * from './paint';
export * from './tube';
