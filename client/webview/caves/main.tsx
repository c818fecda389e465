import '../common/base.css';
import { startPanel } from '../common/host';
import { App } from './app';
import './menu/menu.css';
import './play/play.css';

startPanel(App);
