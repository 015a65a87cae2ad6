export * from '../../../src-shared/tournament/view/meeting-words';
