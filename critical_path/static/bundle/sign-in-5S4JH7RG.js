import{a}from"./chunk-PXRD4CJV.js";import"./chunk-7L7HCNGO.js";import"./chunk-GYQLJGFS.js";import"./chunk-ZGMOQ27W.js";import"./chunk-UNMSJMOU.js";export{a as showSignIn};
//# sourceMappingURL=sign-in-5S4JH7RG.js.map
