import { render } from 'preact';
import { t } from '../ui/language';
import { providePython } from '../ui/packed';
import '../ui/theme.css';

providePython();
render(<h1>{t('Bureau NSI', 'NSI desk')}</h1>, document.querySelector('#app') ?? document.body);
