import { findRuntime } from './runtime.js';

const { fallback } = await findRuntime();

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.boxcars.desktop',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  directories: { output: 'dist', buildResources: 'build' },
  // Everything is bundled, so no node_modules go in.
  files: ['out/**', '!out/LICENCES.txt', '!out/main/cli.js', '!node_modules/**'],
  extraResources: [{ from: 'out/LICENCES.txt', to: 'LICENCES.txt' }],
  npmRebuild: false,
  publish: null,
  ...(fallback && { electronDist: fallback.folder, electronVersion: fallback.version }),
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Flipping fuses breaks the signature without which Apple silicon will not run a program.
    resetAdHocDarwinSignature: true,
  },
  fileAssociations: [
    { ext: 'boxcars', description: 'Boxcars file', mimeType: 'application/x-boxcars' },
    { ext: 'boxcarsgame', description: 'Boxcars game', mimeType: 'application/x-boxcars-game' },
  ].map((kind) => ({ ...kind, name: kind.description, role: 'Viewer', rank: 'Owner' })),
  linux: {
    target: ['AppImage', 'deb', 'tar.gz'],
    icon: 'build/icons',
    category: 'Game;BoardGame',
    synopsis: 'Tournaments for dice sports',
    maintainer: 'The Boxcars maintainers',
  },
  // Unless it is given arguments, the desktop entry passes --no-sandbox.
  appImage: { executableArgs: [] },
  // The usual list leaves out two libraries without which Electron does not start.
  deb: { fpm: ['--depends=libgbm1', '--depends=libasound2t64 | libasound2'] },
  mac: {
    target: [{ target: 'dmg', arch: ['arm64', 'x64'] }],
    icon: 'build/icons/1024x1024.png',
    category: 'public.app-category.dice-games',
  },
  win: { target: ['nsis', 'zip'], icon: 'build/icons/256x256.png' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
};
