import{a,b,c}from"./chunk-KMLFCPQH.js";import"./chunk-SDHSJ3U6.js";import"./chunk-6UDNWWRZ.js";export{b as askForNewCode,c as offerCode,a as proof};
//# sourceMappingURL=recovery-LVT7HJQF.js.map
