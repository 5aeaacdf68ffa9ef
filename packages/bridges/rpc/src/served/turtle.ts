export * from '@nsi/turtle';
