/** Not a namespace of texts: those come with the game, and this page is what stands in for it. */
export const WORDS = {
  en: {
    title: 'Thrice-Nine',
    opening: 'Opening the book…',
    chapters: {
      town: 'The Town',
      mine: 'The Mine',
      world: 'The Wide World',
      cards: 'The Dark Forest',
      fishing: 'The River',
    },
  },
  ru: {
    title: 'Тридевятое',
    opening: 'Открываем книгу…',
    chapters: {
      town: 'Город',
      mine: 'Рудник',
      world: 'Белый свет',
      cards: 'Тёмный лес',
      fishing: 'Река',
    },
  },
} as const;
