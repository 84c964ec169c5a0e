import{d as a,e as b}from"./chunk-HLZVGXBG.js";import"./chunk-E6YUDNND.js";import"./chunk-FAGN3S5S.js";export{a as recoveryCode,b as showSignIn};
//# sourceMappingURL=sign-in-44SCCFFK.js.map
