import{a,b,c}from"./chunk-Z6JQC25G.js";import"./chunk-LEDQO7PK.js";import"./chunk-OU445O3X.js";export{b as askForNewCode,c as offerCode,a as proof};
//# sourceMappingURL=recovery-H3MBFESD.js.map
