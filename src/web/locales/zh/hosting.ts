import type { hosting as english } from '../en/hosting.ts';
import type { Translation } from '../language.ts';

export const hosting: Translation<typeof english> = {
  hosting: {
    title: '房间已开启',
    scan: '朋友连上同一个 Wi-Fi，扫码，或者输入地址和房间邀请码就能进来。',
    qr: '房间地址的二维码',
    address: '这台电脑的地址',
    code: '房间邀请码',
    guests: {
      title: '谁在房间里',
      none: '还没有朋友进来。',
      since: '{{date}} 第一次来',
      putOut: '请出',
      putOutNamed: '请出{{name}}',
      putOutWarning: '这台设备会立刻离开房间。房间会换一个新的邀请码，只有新码才能让它再进来。',
      newCode: '更换邀请码',
      newCodeWarning: '已经在房间里的人不受影响。旧的邀请码和之前发出的邀请，都不能再让别人进来。',
    },
    help: '朋友连不上？',
    cause: {
      wifi: { title: '连同一个 Wi-Fi。', remedy: '手机上的移动数据和 VPN 先关掉。' },
      address: { title: '换个地址试试。', remedy: '主机有多个地址时，可能只有一个能用。' },
      firewall: {
        title: '检查主机的防火墙。',
        remedy: '允许“Node.js”或“node”联网；Windows 还要把 Wi-Fi 设为专用网络。',
      },
      isolation: { title: '别用访客网络。', remedy: '酒店、校园网和访客 Wi-Fi 常常不让设备互相访问。' },
      hotspot: { title: '开个手机热点。', remedy: '主机和大家都连上它，再扫新的二维码。玩游戏不耗流量。' },
    },
    otherPhones: '多机对战',
    noServer: '这个版本只在本机运行：可以和电脑对战，也可以几个人轮流用一部手机。想各用各的手机，需要一台电脑当主机。',
    step: {
      get: '把 Windows、Mac 或 Linux 版的 Layover 压缩包放到电脑上，解压。',
      start: '双击文件夹里的 Layover，会打开一个带二维码的页面。',
      scan: '大家连上同一个 Wi-Fi，扫码加入。',
    },
    takeHome: '把游戏带回家',
    takeHomeAbout: '只有一个文件，用电脑浏览器打开就能玩，不用主机，也不用联网。iPhone、iPad 和不少安卓手机无法运行。',
    download: '下载文件',
  },
  storage: {
    backup: '备份',
    why: '对局、玩家和金币只保存在这个浏览器里，清除浏览器数据就会丢失。备份可以防止丢失，也能搬到别的设备上。',
    download: '下载备份',
    restore: '恢复备份',
    replace: '全部替换',
    replaceWarning: '用“{{name}}”替换这个浏览器里的全部对局、玩家和设置吗？想保留现在的内容，请先下载备份。',
    notSaved: '未保存',
    refused: '这个浏览器不允许保存数据，可能是开了无痕模式。',
    full: '这个浏览器的存储空间已满。',
    advice: '仍然可以玩，但关闭页面后，新走的棋就没了。想留下对局，请点“存档”并下载文件。',
    playAnyway: '继续玩',
    cleared: '浏览器的数据被清除了，Layover 正在把内存里的对局重新保存。',
    overtaken: '浏览器里保存的对局和这个页面的不一样，它们不会被覆盖。刷新页面就能打开。',
    damaged: '浏览器里保存的数据已损坏。请在“设置”里恢复备份，或者清除本网站的数据重新开始。',
    restored: '备份已恢复。',
    keep: {
      title: '保管好我的对局',
      why: '对局和金币只存在这个浏览器里，而浏览器没有保证会一直保留。连续七天没有访问，Safari 就会删除它们。',
      homeScreen:
        '想长期保留，请在浏览器菜单里选择“添加到主屏幕”或“安装”。iPhone 的主屏幕图标一开始是空的：请先下载备份，再到那里的“设置”中恢复。',
      backUp: '下载备份',
    },
  },
};
