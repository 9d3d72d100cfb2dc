/** The site's own folder, wherever it is served. This script is in its `assets/`. */
export const siteRoot: URL = new URL('..', (document.currentScript as HTMLScriptElement).src);

/** Gives a function that loads one of the site's further scripts on its first call, and resolves to the global that it sets. */
export function lazyScript<Value>(file: string, globalName: string): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= new Promise((resolve, reject) => {
      const script = document.createElement('script');
      script.src = new URL(`assets/${file}`, siteRoot).href;
      script.onload = () => resolve(Reflect.get(window, globalName));
      script.onerror = () => {
        loading = undefined;
        reject(new Error(`${file} did not load. Check your connection, and try again.`));
      };
      document.head.append(script);
    });
    return loading;
  };
}
