export { BundleList } from './BundleList';
export { ItemAmount } from './ItemAmount';
export { ItemPicture } from './ItemPicture';
export { type Amount, itemsIn } from './itemsIn';
export { ItemTile } from './ItemTile';
export { useBundleFlight } from './useBundleFlight';
export { useItemText } from './useItemText';
