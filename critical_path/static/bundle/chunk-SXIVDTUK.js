import{s as e,x as r}from"./chunk-FAGN3S5S.js";var f=t=>({waiting:async()=>(await e(t).all("receipts")).filter(i=>!i.refusedAt),deliver:r});export{f as a};
//# sourceMappingURL=chunk-SXIVDTUK.js.map
