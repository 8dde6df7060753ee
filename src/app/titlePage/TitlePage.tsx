import '@/ui/global.css';
import type { ReactNode } from 'react';
import { useHashLocation } from 'wouter/use-hash-location';
import { keysOf } from '@/core/collections';
import type { Language } from '@/core/language';
import { Page, Picture, Title, VineRule, Wheel } from '@/ui';
import { hrefOf, paths } from '../paths';
import { frontispiece } from './frontispiece';
import styles from './TitlePage.module.css';
import { WORDS } from './words';

/** The book's contents, shown while the game downloads. The chapter chosen is the one that opens. */
export function TitlePage({ language }: { readonly language: Language }): ReactNode {
  const [path] = useHashLocation();
  const { title, chapters, opening } = WORDS[language];
  return (
    <Page>
      <main className={styles.page} lang={language}>
        <Picture drawing={frontispiece} size={480} className={styles.frontispiece} />
        <Title level={1}>{title}</Title>
        <VineRule />
        <nav className={styles.chapters}>
          {keysOf(chapters).map((route) => (
            <a key={route} href={hrefOf(route)} aria-current={paths[route] === path && 'page'}>
              {chapters[route]}
            </a>
          ))}
        </nav>
        <output className={styles.opening}>
          <Wheel />
          {opening}
        </output>
      </main>
    </Page>
  );
}
