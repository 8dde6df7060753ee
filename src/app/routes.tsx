import { memo, type ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { lazyPart } from '@/ui';
import { paths } from './paths';

const Town = lazyPart(async () => (await import('./screens/Town')).Town);
const Mine = lazyPart(async () => (await import('./screens/Mine')).Mine);
const World = lazyPart(async () => (await import('./screens/World')).World);
const Cards = lazyPart(async () => (await import('./screens/Cards')).Cards);
const Fishing = lazyPart(async () => (await import('./screens/Fishing')).Fishing);

/** Each screen is its own script, fetched when it is first opened. The shell's renders stop here. */
export const Routes = memo(function Routes({ path }: { readonly path: string }): ReactNode {
  return (
    <Switch location={path}>
      <Route path={paths.town} component={Town} />
      <Route path={paths.mine} component={Mine} />
      <Route path={paths.world} component={World} />
      <Route path={paths.cards} component={Cards} />
      <Route path={paths.fishing} component={Fishing} />
      <Redirect to={paths.town} replace />
    </Switch>
  );
});
