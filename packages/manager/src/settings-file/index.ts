export {
  checkSettingsFile,
  openSettingsFile,
  type SettingsFile,
  type SettingsFileOptions,
} from './open-settings-file.ts'
