import{p as e,u as r}from"./chunk-P547ADXU.js";var f=t=>({waiting:async()=>(await e(t).all("receipts")).filter(i=>!i.refusedAt),deliver:r});export{f as a};
//# sourceMappingURL=chunk-3RW2SQIV.js.map
