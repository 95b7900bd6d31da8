// One process for all, so that they share a browser and a server. docs/browser.md says how to run them.

import './examples.js';
import './games.js';
import './input.js';
import './page.js';
import './tabs.js';
import './online.js';
