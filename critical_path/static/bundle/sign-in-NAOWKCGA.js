import{d as a,e as b}from"./chunk-MIHWKNOG.js";import"./chunk-2TXNNDEO.js";import"./chunk-OREVZTCP.js";export{a as recoveryCode,b as showSignIn};
//# sourceMappingURL=sign-in-NAOWKCGA.js.map
