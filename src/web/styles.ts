// The styles that every screen builds on. Each entry imports this first, so that a screen's own sheet comes later and wins.
import '@fontsource-variable/sofia-sans/index.css';
import '@fontsource/righteous/400.css';
import './fonts.css';
import './widgets/themes.css';
import './widgets/base.css';
import './widgets/controls.css';
