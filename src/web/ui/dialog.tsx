import './overlays.css';
import { t } from 'i18next';
import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { closeOnBack } from '../device/back-button.ts';
import { Button, IconButton } from './button.tsx';
import { endGesture } from './one-gesture.ts';

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
  onClose(): void;
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back afterwards. */
export function Dialog({ title, wide, children, onClose }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const latestOnClose = useRef(onClose);
  useLayoutEffect(() => {
    latestOnClose.current = onClose;
  });
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    endGesture();
    const releaseBack = closeOnBack(() => latestOnClose.current());
    return () => {
      releaseBack();
      endGesture();
      element?.close();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={heading}
      // A file input inside fires `cancel` too, when its picker is dismissed.
      onCancel={(event) => event.target === dialog.current && onClose()}
      // A double click on the button that opened the dialog ends on the backdrop.
      onMouseDown={(event) => event.target === dialog.current && event.detail !== 2 && onClose()}
    >
      <div className="dialog-head">
        <h2 id={heading} className="grow">
          {title}
        </h2>
        <IconButton icon={X} label={t('common.close')} onClick={onClose} />
      </div>
      <div className="dialog-body stack" tabIndex={wide ? 0 : undefined}>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Omit<DialogProps, 'wide'> {
  readonly verb: string;
  /** Nothing is lost by saying yes. */
  readonly safe?: boolean;
  onConfirm(): void;
}

export function Confirm({ verb, safe, children, onConfirm, ...dialog }: ConfirmProps): ReactNode {
  const isConfirmed = useRef(false);
  const confirm = (): void => {
    if (isConfirmed.current) return;
    isConfirmed.current = true;
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div className="row">
        <Button className="grow" onClick={dialog.onClose}>
          {t('common.cancel')}
        </Button>
        <Button className={safe ? 'primary grow' : 'danger grow'} onClick={confirm}>
          {verb}
        </Button>
      </div>
    </Dialog>
  );
}
