export * from '@nsi/cards';
