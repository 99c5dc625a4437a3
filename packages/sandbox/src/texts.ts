import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  noSandboxOnLinux: {
    en: 'No sandbox works on this system. Install bubblewrap, and allow it to create user namespaces.',
    zh: '此系统上没有可用的沙箱。请安装 bubblewrap，并允许它创建用户命名空间。',
  },
  noSandbox: {
    en: 'No sandbox works on this system ({platform}).',
    zh: '此系统（{platform}）上没有可用的沙箱。',
  },
  relativeSandboxPath: {
    en: 'The sandbox was given the relative path "{path}". Give it an absolute one.',
    zh: '沙箱收到了相对路径“{path}”。请改用绝对路径。',
  },
  sandboxPathFailed: {
    en: 'The sandbox could not prepare {path}: {reason}. Create it, or take it off the list of writable paths.',
    zh: '沙箱无法准备 {path}：{reason}。请创建它，或将它从可写路径中移除。',
  },
})
