import{d as a,e as b}from"./chunk-ORUUTGSR.js";import"./chunk-QVPBK2P7.js";import"./chunk-Z36UXDWC.js";export{a as recoveryCode,b as showSignIn};
//# sourceMappingURL=sign-in-BIIHYDGD.js.map
