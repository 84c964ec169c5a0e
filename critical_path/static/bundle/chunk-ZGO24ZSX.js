import{s as e,x as r}from"./chunk-VMSMLC2Q.js";var f=t=>({waiting:async()=>(await e(t).all("receipts")).filter(i=>!i.refusedAt),deliver:r});export{f as a};
//# sourceMappingURL=chunk-ZGO24ZSX.js.map
