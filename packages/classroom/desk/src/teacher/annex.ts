// Code that the desk only hands on, as text. It is packed apart, and read when first needed.
export { gamePage } from '@nsi/element/page';
export { pythonClient, serverModule } from '@nsi/rpc';
