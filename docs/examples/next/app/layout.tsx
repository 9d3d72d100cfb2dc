import Link from 'next/link';
import type { ReactNode } from 'react';

export const metadata = { title: 'Help centre' };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body style={{ font: '1rem/1.5 system-ui', maxWidth: '40rem', margin: '2rem auto', padding: '0 1rem' }}>
        <Link href="/">Help centre</Link>
        <main>{children}</main>
      </body>
    </html>
  );
}
