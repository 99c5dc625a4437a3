export { fallbackFolders, findProgram, searchFolders, type Machine } from './find-program.ts'
export {
  listPackageRoots,
  findInstalled,
  readInstalled,
  type InstalledPackage,
  type PackageRoot,
} from './installed-packages.ts'
