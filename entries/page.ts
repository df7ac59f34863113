import { startPage } from '../engine/ui/web/start.js';
import { bundledRegistry } from './bundled.js';

void startPage(bundledRegistry());
