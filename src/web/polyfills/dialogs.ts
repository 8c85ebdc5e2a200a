// Modal dialogs. The polyfill takes an element over when it is first shown.
import './dialogs.css';
import dialogPolyfill from 'dialog-polyfill';

export function addDialogs(): void {
  document.documentElement.classList.add('no-dialogs');
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLDialogElement) {
      // The plain call would find this very method, and do nothing.
      dialogPolyfill.forceRegisterDialog(this);
      this.showModal();
    },
  });
}
