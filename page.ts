import { bundledRegistry } from './bundled.js';
import { startPage } from './engine/ui/web/start.js';

void startPage(bundledRegistry());
