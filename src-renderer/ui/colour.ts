export * from '../../src-shared/base/colour';
