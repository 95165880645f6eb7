import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

type ButtonProps = ComponentProps<'button'>;

/** `className` adds to its look, as `primary`, `danger`, `quiet` and `big` do in styles/controls.css. */
export function Button({ className = '', ...button }: ButtonProps): ReactNode {
  return <button type="button" className={`button ${className}`} {...button} />;
}

export function IconButton({
  icon: Icon,
  label,
  className = 'quiet',
  ...button
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Button className={`icon ${className}`} aria-label={label} title={label} {...button}>
      <Icon />
    </Button>
  );
}
