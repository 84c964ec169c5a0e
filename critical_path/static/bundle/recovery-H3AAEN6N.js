import{a,b,c}from"./chunk-3E6NPS5S.js";import"./chunk-GYQLJGFS.js";import"./chunk-UNMSJMOU.js";export{b as askForNewCode,c as offerCode,a as proof};
//# sourceMappingURL=recovery-H3AAEN6N.js.map
