import { Component, type ReactNode } from 'react';
import { DeadEnd } from './dead-end.tsx';

/** Most often a screen that could not be fetched, because the server is away or has been updated. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <DeadEnd code="crash" /> : this.props.children;
  }
}
