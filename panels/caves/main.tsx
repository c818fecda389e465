import '../common/base.css';
import { panelOf } from '../common/start';
import { App } from './app';
import './menu/menu.css';
import './play/play.css';

export const start = panelOf(App);
