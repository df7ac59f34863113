process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  require('node:fs').writeSync(3, `${maxRSS / 1024} ${(userCPUTime + systemCPUTime) / 1e6}`);
});
