import type { ReactNode } from 'react';
import { Answer } from './components/answer.tsx';
import { Article } from './components/article.tsx';
import { Home } from './components/home.tsx';
import { NewArticle } from './components/new-article.tsx';
import { linkTo, useRoute } from './route.ts';

function Page(): ReactNode {
  const route = useRoute();
  if (route.article) return <Article id={route.article} />;
  if (route.ask) return <Answer key={route.ask} question={route.ask} />;
  return 'new' in route ? <NewArticle /> : <Home />;
}

export function App(): ReactNode {
  return (
    <>
      <header>
        <a className="brand" href="#home">
          Help centre
        </a>
        <a href={linkTo('new')}>New article</a>
      </header>
      <main>
        <Page />
      </main>
    </>
  );
}
