'use client';

import type { ReactNode } from 'react';

export default function Problem(): ReactNode {
  return <p role="alert">The articles could not be loaded.</p>;
}
