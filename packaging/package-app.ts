/** Makes the desktop app for this machine, in `out/package`. */
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { build, type Configuration } from 'electron-builder'
import { create } from 'tar'
import { description, version } from '../package.json'
import { electronPath } from '../scripts/electron-path.ts'
import { STAND_IN } from '../scripts/stand-in.ts'
import { linuxEntry, MAC_ASSOCIATION, windowsMacros } from './associations.ts'
import { gatherLicences } from './gather-licences.ts'

const OUTPUT = 'out/package'
const PARTS = 'out/package-parts'
const ICON = 'packaging/icon.svg'
const TESTING_ONLY =
  'This package is for testing only: it is built on a stand-in for the Electron that Twofold depends on.'

const standIn = dirname(electronPath()) === STAND_IN
const name = `twofold-${version}-${process.platform}-${process.arch}${standIn ? '-testing-only' : ''}`

const config: Configuration = {
  appId: 'app.twofold',
  // Left out, it would be made up from the app's name.
  copyright: ' ',
  artifactName: `${name}.\${ext}`,
  directories: { output: OUTPUT, buildResources: 'packaging' },
  extraMetadata: { desktopName: 'twofold.desktop' },
  npmRebuild: false,
  publish: null,
  ...(standIn && {
    electronDist: STAND_IN,
    electronVersion: readFileSync(join(STAND_IN, 'version'), 'utf8').trim(),
  }),

  files: [
    'out/{main,preload,renderer}/**',
    '!out/main/cli.js',
    '!out/*/bundled.json',
    `out/bin/*/${process.platform}/${process.arch}/*`,
    'dictionaries/**',
    '!**/*.map',
  ],
  // The system cannot load a library from inside an archive.
  asarUnpack: ['out/bin/**'],
  extraResources: [{ from: `${PARTS}/licences`, to: 'licences' }],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    grantFileProtocolExtraPrivileges: false,
    // Twofold sets no cookie, and this would have it ask for the system's keychain.
    enableCookieEncryption: false,
    // Setting a fuse breaks the signature without which Apple silicon runs nothing.
    resetAdHocDarwinSignature: true,
  },

  icon: ICON,
  linux: {
    target: 'dir',
    extraFiles: [
      { from: ICON, to: 'twofold.svg' },
      { from: 'packaging/add-to-menu.sh', to: 'add-to-menu.sh' },
      { from: `${PARTS}/twofold.desktop.in`, to: 'twofold.desktop.in' },
    ],
  },
  mac: { target: 'dmg', category: 'public.app-category.education', fileAssociations: [MAC_ASSOCIATION] },
  win: { target: 'nsis' },
  nsis: { include: `${PARTS}/associations.nsh` },
}

/** electron-builder's own archive needs 7-Zip, which it downloads from GitHub. */
async function archiveForLinux(): Promise<string> {
  const folder = join(OUTPUT, name)
  renameSync(
    join(OUTPUT, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`),
    folder,
  )
  if (standIn) writeFileSync(join(folder, 'TESTING-ONLY.txt'), `${TESTING_ONLY}\n`)
  await create({ file: `${folder}.tar.gz`, cwd: OUTPUT, gzip: true, portable: true }, [name])
  return `${folder}.tar.gz`
}

rmSync(OUTPUT, { recursive: true, force: true })
mkdirSync(PARTS, { recursive: true })
gatherLicences(`${PARTS}/licences`, ['out/main', 'out/renderer'])
writeFileSync(`${PARTS}/twofold.desktop.in`, linuxEntry(description))
writeFileSync(`${PARTS}/associations.nsh`, windowsMacros())

const built = await build({ config, publish: 'never' })
console.log(`Made ${process.platform === 'linux' ? await archiveForLinux() : built.join(', ')}`)
if (standIn) console.log(TESTING_ONLY)
