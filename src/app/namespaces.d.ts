import 'i18next';

/** Gives `t` its typed keys. A namespace is named after the folder that holds its `text/`. */
declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'ui';
    resources: {
      app: typeof import('./text/en').text;
      cards: typeof import('@/features/cards/text/en').text;
      aquarium: typeof import('@/features/fishing/ui/aquarium/text/en').text;
      army: typeof import('@/features/army/text/en').text;
      fishing: typeof import('@/features/fishing/text/en').text;
      currencies: typeof import('@/ui/currencies/text/en').text;
      editor: typeof import('@/features/mine/editor/text/en').text;
      gifts: typeof import('./gifts/text/en').text;
      guide: typeof import('./guide/text/en').text;
      inventory: typeof import('@/features/inventory/text/en').text;
      items: typeof import('@/ui/items/text/en').text;
      lore: typeof import('@/features/cards/lore/text/en').text;
      mail: typeof import('@/features/mail/text/en').text;
      mine: typeof import('@/features/mine/text/en').text;
      pets: typeof import('@/features/pets/text/en').text;
      portal: typeof import('./portal/text/en').text;
      realm: typeof import('@/ui/realm/text/en').text;
      save: typeof import('./save/text/en').text;
      shop: typeof import('@/features/fishing/ui/shop/text/en').text;
      stage: typeof import('@/stage/text/en').text;
      tale: typeof import('@/features/tale/text/en').text;
      town: typeof import('@/features/town/text/en').text;
      ui: typeof import('@/ui/text/en').text;
      world: typeof import('@/features/world/text/en').text;
    };
  }
}
